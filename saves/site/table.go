package site

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"scrip/events"
	"scrip/projection"
	"scrip/variants"
)

// table is a game in play, with the ids that the site has for its players and pieces.
type table struct {
	title
	log   *projection.Log
	rail  projection.Railway
	parts *variants.Rail
	rules variants.Rules
	// now is the stamp of the next line.
	now time.Time

	players []scalar
	// numbers holds the site's number for each of a company's certificates, by index.
	numbers map[events.Company][]int
	// trains are those that have left the bank, in the order of their latest move.
	trains []train
	// free lists the trains that came with a private.
	free []string
	// lent lists the new trains that the bank has lent out, and still sells as new.
	lent []string
	// tiles holds the copy that was last laid on each hex, and lost the copies
	// that have left the game.
	tiles map[events.Hex]string
	lost  []string
	// due are the automatic actions that have to come next.
	due []action
}

func newTable(header *events.Header, players []scalar, at time.Time) (*table, error) {
	setup, err := variants.Load(header)
	if err != nil {
		return nil, err
	}
	log, err := projection.Begin(header, projection.Say{Time: at})
	if err != nil {
		return nil, err
	}
	t, _ := findTitle(header.Title)
	t.nameCities(setup.Rules)
	// Only an undo gives a log a new position, and a table plays none.
	rail, _ := log.Railway()
	return &table{
		title: t, log: log, rail: rail, parts: setup.Components.(*variants.Rail), rules: setup.Rules, now: at,
		players: players, numbers: map[events.Company][]int{}, tiles: map[events.Hex]string{},
	}, nil
}

// draw makes the title's draw at set-up, if it has one, as the site would.
func (t *table) draw(s seed) error {
	names := t.log.Draw().Shuffle
	if len(names) == 0 {
		return nil
	}
	_, err := t.log.Play(projection.Say{Event: &events.Roll{Outcome: events.Outcome{Order: s.shuffle(names)}}, Time: t.now})
	return err
}

// play checks an action, and adds its line if it has one. After an error the
// table is of no more use.
func (t *table) play(a *action, source events.Source) error {
	switch {
	case a.ID == 0 && len(a.Auto) > 0:
		return misfit("An automatic action has no auto_actions of its own.")
	case a.ID != 0 && (a.Type == "log" || strings.HasPrefix(a.Type, "program_")) && len(t.due) == 0 && over(t.log):
		return misfit("The game is over, and only a message may follow its end.")
	case strings.HasPrefix(a.Type, "program_"):
		// The moves that a standing order made are in the file.
		return t.playOverdue(source)
	case a.Type == "message" || a.Type == "log":
		return cmp.Or(t.playOverdue(source), t.note(a, source))
	case len(t.due) > 0 && a.Type != "end_game":
		return t.takeDue(a)
	}
	read, err := t.reader(a)
	if err != nil {
		return err
	}
	who, err := t.entity(a)
	if err != nil {
		return err
	}
	event, err := read(t, a, who)
	if err != nil {
		return err
	}
	before := t.rail.Waiting()
	if _, err := t.log.Play(projection.Say{By: t.name(who.seat), Event: event, Time: t.now, Source: source}); err != nil {
		return err
	}
	switch e := event.(type) {
	case *events.BuyTrain:
		t.undoFailedDeal(e)
	case *events.BuyPrivate:
		t.noteFreeTrain(e.Company)
	}
	if t.automatic != nil {
		t.due = t.automatic(t, before)
	}
	return nil
}

// overdueMove is the move that any action would now set off, or nil.
func (t *table) overdueMove() events.Event {
	if t.overdue == nil || len(t.due) > 0 {
		return nil
	}
	return t.overdue(t)
}

func (t *table) playOverdue(source events.Source) (err error) {
	if e := t.overdueMove(); e != nil {
		_, err = t.log.Play(projection.Submission{Event: e, Time: t.now, Source: source})
	}
	return err
}

func (t *table) takeDue(a *action) error {
	due := t.due[0]
	if a.Type != due.Type || a.Entity != due.Entity || a.EntityType != due.EntityType || a.Kind != due.Kind {
		return misfit("The next action has to be the %s of %s.", strings.TrimSpace(due.Kind+" "+due.Type), due.Entity.text)
	}
	if due.Corporations != nil && !slices.Equal(slices.Sorted(slices.Values(a.Corporations)), slices.Sorted(slices.Values(due.Corporations))) {
		return misfit("Its corporations have to be %v.", due.Corporations)
	}
	t.due = t.due[1:]
	return nil
}

func (t *table) note(a *action, source events.Source) error {
	if strings.TrimSpace(a.Message) == "" {
		return nil
	}
	say := projection.Say{Event: &events.Note{Text: a.Message}, Time: t.now, Source: source}
	if who, err := t.entity(a); err == nil {
		say.By = t.name(who.seat)
	} else {
		say.Event = &events.Note{Text: "(not from a player) " + a.Message}
	}
	_, err := t.log.Play(say)
	return err
}

func (t *table) name(seat events.Seat) events.Player { return t.log.Header().Players[seat] }

// entityType is the kind of thing that acts.
type entityType string

const (
	byPlayer  entityType = "player"
	byCompany entityType = "corporation"
	byPrivate entityType = "company"
)

// entity is who acts: the player in a seat, for a company or a private if either is set.
type entity struct {
	seat    events.Seat
	company events.Company
	private events.Private
}

func (t *table) entity(a *action) (who entity, err error) {
	switch a.EntityType {
	case byCompany, byMinor:
		who.company = events.Company(a.Entity.text)
		if who.seat = t.rail.President(who.company); who.seat == events.NoSeat {
			err = misfit("No company %.40q has a president.", who.company)
		} else if is := t.typeOf(who.company); is != a.EntityType {
			err = misfit("%s is a %s, not a %s.", who.company, is, a.EntityType)
		}
	case byPrivate:
		who.private = events.Private(a.Entity.text)
		if waiting := t.rail.Waiting(); waiting.Private == who.private && who.private != "" {
			who.seat = waiting.Seat
		} else if who.seat = t.rail.UserOf(who.private); who.seat == events.NoSeat {
			err = misfit("Nobody owns a private %.40q.", who.private)
		}
	default:
		if who.seat = events.Seat(slices.Index(t.players, a.Entity)); who.seat == events.NoSeat {
			err = misfit("No player has the id %.40s, spelled just so.", a.Entity)
		}
	}
	return who, err
}

// by names the entity of an action: a private if there is one, or else a company
// if there is one. An action with neither is left to the player who moves.
func (a action) by(company events.Company, private events.Private) *action {
	switch {
	case private != "":
		a.Entity, a.EntityType = word(private), byPrivate
	case company != "":
		a.Entity, a.EntityType = word(company), byCompany
	}
	return &a
}
