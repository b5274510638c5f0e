package mailsync

import (
	"context"
	"slices"
	"time"

	"scrip/commands/internal/session"
	"scrip/events"
	"scrip/projection"
	"scrip/saves"
	"scrip/saves/mail"
	"scrip/saves/mailbox"
)

// Round is what one round did. It is what sync --json shows.
type Round struct {
	Received []Received `json:"received"`
	Refused  []Refused  `json:"refused"`
	Sent     []Sent     `json:"sent"`
	// Failed are the games that could not be saved or sent. The next round tries again.
	Failed []Failed `json:"failed"`
	// Notes name each page that another player's links lead to, the first time that it is met.
	Notes []string          `json:"notes"`
	Games []session.Listing `json:"games"`
}

// HasNews reports whether there is more to tell than the list of games.
func (r Round) HasNews() bool {
	return len(r.Received)+len(r.Refused)+len(r.Sent)+len(r.Failed)+len(r.Notes) > 0
}

// Received is all that a round added to one log.
type Received struct {
	session.Receipt
	// Invitation is set for a new game in which the player has no seat yet.
	Invitation bool           `json:"invitation"`
	Got        saves.Received `json:"-"`
}

// Refused is a mail that was not taken in.
type Refused struct {
	From    string `json:"from"`
	Subject string `json:"subject"`
	// Again is set if later rounds try it again.
	Again bool            `json:"again"`
	Error session.Problem `json:"error"`
}

// Sent is a mail that the server accepted.
type Sent struct {
	Game      string          `json:"game"`
	Reminder  bool            `json:"reminder"`
	MessageID string          `json:"message_id"`
	Subject   string          `json:"subject"`
	To        []mail.Address  `json:"to"`
	NoAddress []events.Player `json:"no_address"`
}

// Failed is what stands in the way of one game.
type Failed struct {
	Game  string          `json:"game"`
	Error session.Problem `json:"error"`
}

// game is a postal game of the folder, in the course of a round.
type game struct {
	*session.Session
	// before is the log as the round found it, and nil if the round made it.
	before, log *projection.Log
	// text is the log encoded, once that has been needed.
	text    []byte
	crossed bool
	dropped []*events.Line
	// failed is set once the log could not be written.
	failed bool
}

// run is a round under way.
type run struct {
	*Office
	Round
	box   *mailbox.Box
	place place
	games []*game
	// unjoined counts the invitations that lie in their folder.
	unjoined int
}

// round holds back a turn that is under way, until its last move is as old as pause.
func (o *Office) round(ctx context.Context, box *mailbox.Box, pause time.Duration) (Round, error) {
	r := &run{Office: o, box: box}
	err := o.Saves.Store.Locked(o.NotePath("sync"), saves.Private, func() (err error) {
		if r.place, err = session.Recall[place](o.Device, o.placeName()); err != nil {
			return err
		}
		if err := r.openGames(); err != nil {
			return err
		}
		// Nothing is signed until all the mail is in, since an old mail may call
		// for a move that a later one holds already.
		err = r.takeInMail(ctx)
		for _, g := range r.games {
			r.finish(g, err == nil)
			if err == nil && !g.failed {
				r.sendFor(ctx, g, pause)
			}
			r.list(g)
		}
		if err != nil {
			// They will be met again.
			r.Refused, r.Notes = nil, nil
			return err
		}
		return r.savePlace()
	})
	return r.Round, err
}

// openGames lists every log, and finds the postal ones.
func (r *run) openGames() error {
	paths, err := r.Logs()
	if err != nil {
		return err
	}
	for _, path := range paths {
		s := r.Session(path)
		log, err := s.Open()
		if err != nil {
			r.Games = append(r.Games, session.Listing{Game: path, Error: new(session.ProblemOf(err))})
			continue
		}
		r.Games = append(r.Games, r.ListingOf(path, log, ""))
		if !log.Header().Postal {
			continue
		}
		if r.isInvitation(path, log) {
			r.unjoined++
		}
		// Of several copies, the game is the one that this machine follows.
		if g := r.gameOf(log.ID()); g == nil {
			r.games = append(r.games, &game{Session: s, before: log, log: log})
		} else if r.Saves.FileOf(log.ID()) == r.Saves.Store.Resolve(path) {
			*g = game{Session: s, before: log, log: log}
		}
	}
	return nil
}

func (r *run) gameOf(id events.Hash) *game {
	if i := slices.IndexFunc(r.games, func(g *game) bool { return g.log.ID() == id }); i >= 0 {
		return r.games[i]
	}
	return nil
}

// finish reports what the round brought to a game. If act is set, it first makes
// the player's cut and the moves of their private orders, as receive does.
func (r *run) finish(g *game, act bool) {
	taken, got := g.log, saves.Received{Log: g.log}
	orders := r.PrivateOrders(g.log)
	if act && !g.failed && r.Me(g.log) != "" {
		if acted, err := g.Receive(g.log); err != nil {
			r.fail(g, err)
		} else {
			got, g.log = acted, acted.Log
		}
	}
	got.Created, got.Arrival, got.New, got.Dropped = g.before == nil, projection.Same, nil, g.dropped
	for _, line := range got.Log.Lines() {
		if taken != g.before && taken.Has(line) && (got.Created || !g.before.Has(line)) {
			got.New, got.Arrival = append(got.New, line.Seq), projection.Taken
		}
	}
	if g.crossed {
		got.Arrival = projection.Crossed
	}
	// An order may stop though no mail has come, as when the log is a shared file.
	if len(got.New)+len(got.Dropped) > 0 || got.Wrote() || !slices.Equal(orders, r.PrivateOrders(g.log)) {
		r.Received = append(r.Received, Received{r.ReceiptOf(g.Name, got), got.Created && r.Author(got.Log) == "", got})
	}
}

func (r *run) fail(g *game, err error) {
	g.failed = true
	r.Failed = append(r.Failed, Failed{g.Name, problemIn(g.Name, err)})
}

// problemIn is an error whose hint names the log, since a folder may have several.
func problemIn(path string, err error) session.Problem {
	problem := session.ProblemOf(err)
	if problem.Hint != "" && problem.Hint != "help sync" {
		problem.Hint += " -g " + events.Quote(path)
	}
	return problem
}

func (r *run) list(g *game) {
	if i := slices.IndexFunc(r.Games, func(l session.Listing) bool { return l.Game == g.Name }); i < 0 {
		r.Games = append(r.Games, r.ListingOf(g.Name, g.log, ""))
	} else if g.log != g.before {
		r.Games[i] = r.ListingOf(g.Name, g.log, "")
	}
}
