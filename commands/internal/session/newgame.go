package session

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
	"scrip/variants"
)

// NewGame is what a player asks for in starting a game.
type NewGame struct {
	variants.Request
	// Dice is the kind of dice as it was typed, or "" for the usual kind.
	Dice string
	// Seed is nil for a fresh one.
	Seed *events.Seed
	// OwnDraw leaves a title's draw at set-up to be typed in.
	OwnDraw, Postal bool
	// Founder is the player who starts a postal game.
	Founder Seat
}

// NewGame makes a game in memory, which Session.Create then saves.
func (d *Device) NewGame(n NewGame, at time.Time) (*projection.Log, error) {
	header, err := variants.Resolve(n.Request)
	if err != nil {
		return nil, err
	}
	header.Nonce = events.NewNonce()
	switch err := n.chooseDice(header); {
	case err != nil:
		return nil, words.WithHint(err, "help new")
	case n.Postal:
		return d.newPostal(header, n.Founder, at)
	case n.Founder.Job != "" || n.Founder.Email != "":
		return nil, words.Errorf("--job and --email are for the player who starts a game with --postal.").Try("help new")
	case n.OwnDraw:
		return projection.Begin(header, projection.Submission{Time: at})
	}
	return projection.New(header, projection.Submission{Time: at})
}

// newPostal makes a game that its founder has signed and joined.
func (d *Device) newPostal(header *events.Header, seat Seat, at time.Time) (*projection.Log, error) {
	if seat.As == "" {
		return nil, words.Errorf("Which player are you? Add --as and your name.").Try("help new")
	}
	founder, err := words.Match("player", seat.As, header.Players)
	if err != nil {
		return nil, err
	}
	key, err := d.Saves.MakeKey()
	if err != nil {
		return nil, err
	}
	game, err := projection.New(header, projection.Submission{By: founder, Time: at, Key: key})
	if err != nil {
		return nil, err
	}
	_, err = d.join(game, at, founder, seat)
	return game, err
}

func (n NewGame) chooseDice(h *events.Header) (err error) {
	if h.Postal = n.Postal; h.Postal {
		if h.Dice = events.Sealed; n.Seed != nil || n.Dice != "" && !strings.EqualFold(n.Dice, string(h.Dice)) {
			return words.Errorf("A postal game has sealed dice, which nobody can choose or foresee. Leave out --dice and --seed.")
		}
		return nil
	}
	h.Dice, err = words.Match("kind of dice", cmp.Or(n.Dice, string(events.Seeded)), []events.Dice{events.Seeded, events.Table})
	switch {
	case err != nil:
	case h.Dice == events.Seeded:
		h.Seed = SeedOr(n.Seed)
	case n.Seed != nil:
		err = words.Errorf("Table dice have no seed. Leave out --seed or --dice.")
	}
	return err
}

// SeedOr is the seed that was chosen or, for nil, a fresh one.
func SeedOr(chosen *events.Seed) events.Seed {
	if chosen != nil {
		return *chosen
	}
	return 1 + rand.N[events.Seed](events.MaxNumber)
}

// SampleHeader resolves a request for so many nameless players, or for 0 the
// usual number. A start position's own players come first.
func SampleHeader(request variants.Request, seats int) (*events.Header, error) {
	const usual = 4
	title, err := request.FindTitle()
	if err != nil {
		return nil, err
	}
	if request.Variant != nil {
		request.Players = request.Variant.Players()
	}
	if seats == 0 && len(request.Players) < title.MinPlayers {
		seats = min(max(usual, title.MinPlayers), title.MaxPlayers)
	}
	if seats > title.MaxPlayers {
		return nil, &variants.Error{Problem: fmt.Sprintf("%s is for at most %d players", title.Label, title.MaxPlayers)}
	}
	if named := len(request.Players); named < seats {
		request.Players = append(request.Players, projection.SeatNames(seats)[named:]...)
	}
	return variants.Resolve(request)
}
