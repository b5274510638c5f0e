package calls

import (
	"fmt"
	"slices"
	"sync"
	"time"

	"scrip/commands/internal/draw"
	"scrip/commands/internal/moves"
	"scrip/commands/internal/screen"
	"scrip/commands/internal/session"
	"scrip/commands/internal/tables"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

// scene is a position as it is seen from this screen: now, at an earlier line, or in a trial.
type scene struct {
	desk  *Desk
	table *table
	// game ends at the line that is shown. Whole is the log that it is the start of.
	game, whole *projection.Log
	status      view.Status
	past        bool
	trial       *Trial
	// me is the seat of this device's key in a postal game.
	me       events.Player
	pictures *draw.Series
	// These are worked out when they are first needed. Story tells only the recent lines.
	story, wholeStory func() *story
	allOffers         func() []moves.Offer
}

func (d *Desk) newScene(t *table, game *projection.Log) *scene {
	s := &scene{desk: d, table: t, game: game, whole: game, status: game.Status(), me: d.Device.Me(game), pictures: &t.pictures}
	s.story = sync.OnceValue(func() *story { return storyOf(game, events.Seq(len(game.Lines())-recent+1)) })
	s.wholeStory = sync.OnceValue(func() *story { return storyOf(game, 1) })
	s.allOffers = sync.OnceValue(func() []moves.Offer { return moves.Offers(game, game.MovesAt(d.Device.Now())) })
	return s
}

// sceneOf is a table's scene after its last line.
func (d *Desk) sceneOf(t *table) *scene {
	// A key may be restored, and time may run out, while the log stays as it is.
	if now := d.Device.Now(); t.now == nil || t.now.me != d.Device.Me(t.game) || now.Sub(t.seen) > time.Minute {
		t.now, t.seen = d.newScene(t, t.game), now
	}
	return t.now
}

// sceneFor is the position that a call is about.
func (d *Desk) sceneFor(r Request) (*scene, error) {
	t, err := d.open(r.Game)
	if err != nil {
		return nil, err
	}
	s := d.sceneOf(t)
	if r.Trial != nil {
		if s, err = d.trialScene(t, *r.Trial); err != nil {
			return nil, err
		}
	}
	if r.At == 0 || r.At == s.status.Seq {
		return s, nil
	}
	game, err := s.game.At(r.At)
	if err != nil {
		return nil, words.Errorf("%s", words.Sentence(err.Error()))
	}
	earlier := *s
	earlier.game, earlier.status, earlier.past = game, game.Status(), true
	earlier.story = s.wholeStory
	earlier.allOffers = func() []moves.Offer { return nil }
	return &earlier, nil
}

// actsFor reports whether the person at this screen makes a player's moves.
func (s *scene) actsFor(p events.Player) bool {
	switch {
	case s.trial != nil:
		return true
	case s.game.Header().Postal:
		return p == s.me
	}
	return s.table.botSeats()[p] == ""
}

// typesDice reports whether the players throw real dice.
func (s *scene) typesDice() bool { return s.trial == nil && s.game.Header().Dice == events.Table }

// offers are the legal moves that can be made with a click at this screen.
func (s *scene) offers() (offers []moves.Offer) {
	for _, o := range s.allOffers() {
		if !s.actsFor(o.By) || o.Verb == "roll" && s.typesDice() {
			continue
		}
		if o.Verb == "roll" && s.trial != nil {
			o.Words, o.Line, o.About, o.Choices = o.Verb, o.Verb, "with dice that say nothing of the real ones", nil
		}
		offers = append(offers, o)
	}
	return offers
}

func look(s *scene, _ Request) (Answer, error) { return Answer{Screen: s.screen()}, nil }

// screen is all that the page shows of the scene.
func (s *scene) screen() *Screen {
	seq, story := s.status.Seq, s.story()
	shown := &Screen{
		Game: s.table.name, ID: s.table.game.ID().String(), Title: session.TitleLabel(s.status.Title), Version: s.table.game.Fingerprint(),
		Seq: seq, Last: events.Seq(len(s.whole.Lines())), Round: tables.RoundName(s.status), Next: session.Standing(s.game),
		Mover: s.status.Mover, You: s.me, Over: s.status.Over, Notices: s.notices(),
		Board: s.board(), Chart: s.chart(), Cards: s.cards(), Forms: s.forms(),
		Run: s.bestRun(), Dice: story.diceAt(seq), Story: story.lines[max(0, seq-recent):seq], Rounds: story.rounds,
		Views: s.views(), Bots: s.table.botSeats(), Post: s.post(), Trial: s.trial,
	}
	shown.Trading, shown.Facts = s.status.Rail != nil && s.status.Operating == "", s.tableFacts()
	if s.past {
		return shown
	}
	if shown.YourTurn = s.desk.inDoubt(s.game); shown.YourTurn {
		shown.Run = nil
		return shown
	}
	shown.Offers, shown.Undo = s.buttons(shown.Cards), s.undo()
	shown.YourTurn = slices.ContainsFunc(s.game.Header().Players, func(p events.Player) bool { return s.actsFor(p) && session.Needs(s.game, p) })
	return shown
}

// notices are the warnings and the open proposals, and what else belongs beside whose turn it is.
func (s *scene) notices() (notices []string) {
	for _, block := range screen.Record(func(out *screen.Screen) { tables.Pending(out, s.game) }) {
		notices = append(notices, block.Text)
	}
	if len(s.game.Postal().Proposals) > 0 && s.me == s.status.Mover && !s.game.Halted() {
		notices = append(notices, "A proposal lapses at your next move.")
	}
	return notices
}

// undo is the words that take back the last move that a person made, or "".
func (s *scene) undo() string {
	if s.trial != nil {
		if len(s.trial.Moves) == 0 {
			return ""
		}
		return "undo"
	}
	if s.game.Header().Postal && s.me == "" {
		return ""
	}
	for _, line := range slices.Backward(s.game.Lines()[1:]) {
		roll, rolls := line.Event.(*events.Roll)
		_, job := line.Event.(*events.Job)
		switch {
		case s.story().lines[line.Seq-1].Struck, events.IsAside(line.Event) && !job, rolls && len(roll.Order) > 0:
		case len(s.table.botSeats()) == 0:
			return "undo"
		case s.actsFor(line.By):
			return fmt.Sprint("undo ", line.Seq)
		}
	}
	return ""
}
