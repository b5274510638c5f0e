package projection

import (
	"errors"
	"fmt"
	"slices"

	"scrip/events"
	"scrip/variants"
)

// errSetUp matches the error for a header from which no game can start.
var errSetUp = errors.New("cannot start this game")

// New starts a game, and makes the title's draw at set-up if it has one and is
// not postal. Of first it uses By, Time and Key. The header's Format and Key are
// filled in, and a postal game's Dice.
func New(header *events.Header, first Submission) (*Log, error) {
	l, err := Begin(header, first)
	if err != nil || header.Postal || len(l.game.Draw().Shuffle) == 0 {
		return l, err
	}
	if _, err := l.Play(Submission{Event: &events.Roll{}, Time: first.Time}); err != nil {
		return nil, err
	}
	return l, nil
}

// Begin is New without the draw, for a game whose draw is already known.
func Begin(header *events.Header, first Submission) (*Log, error) {
	line, err := firstLine(*header, first)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errSetUp, err)
	}
	origin, err := setUp(line.Event.(*events.Header))
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errSetUp, err)
	}
	return begin(origin, line, 1), nil
}

func firstLine(header events.Header, first Submission) (*events.Line, error) {
	header.Format = events.Format
	if err := events.CheckNames(header.Players); err != nil {
		return nil, err
	}
	if header.Postal {
		if first.Key == nil || !slices.Contains(header.Players, first.By) {
			return nil, errors.New("a postal game is started by one of its players, with their key")
		}
		header.Key, header.Dice, header.Seed = first.Key.Public(), events.Sealed, 0
	}
	line, err := events.NewLine(first.By, first.Time, &header)
	if err != nil {
		return nil, err
	}
	line.Chain(nil)
	if header.Postal {
		line.Sig = first.Key.Sign(line.Claim(line.Hash, events.Hash{}))
	}
	return line, nil
}

func checkFirstLine(line *events.Line, header *events.Header) error {
	switch {
	case !header.Postal && (line.Sig != nil || header.Key != ""):
		return events.Damaged(line, events.Forged, "it has a key or a signature, but says that the game is not postal")
	case header.Postal && line.Sig == nil:
		return events.Damaged(line, events.Forged, "its signature is missing")
	case header.Postal && !slices.Contains(header.Players, line.By):
		return events.Damaged(line, events.Forged, "its author is not one of the players")
	case header.Postal && !header.Key.Signed(line.Claim(line.Hash, events.Hash{}), line.Sig):
		return events.Damaged(line, events.Forged, "its signature is false: the players or the rules were changed after it was signed")
	}
	return nil
}

// setUp is the position before any move.
func setUp(header *events.Header) (*Position, error) {
	if err := checkHeader(header); err != nil {
		return nil, err
	}
	setup, err := variants.Load(header)
	if err != nil {
		return nil, err
	}
	if tooNew := checkRevision(setup, header); tooNew != nil {
		return nil, tooNew
	}
	if header.Postal && setup.Rules.On(variants.SellOutOfTurn) {
		return nil, fmt.Errorf("a postal game cannot have %s: such a sale would cross the others' moves in the post", variants.SellOutOfTurn)
	}
	g, err := openGame(setup)
	if err != nil {
		return nil, err
	}
	// A ledger and a correction name accounts, so no two may share a name.
	taken := map[string]bool{}
	for _, account := range g.Books().Accounts() {
		folded := events.FoldName(account)
		if taken[folded] {
			return nil, fmt.Errorf("a player cannot be called %q: the game's books have an account of that name", account)
		}
		taken[folded] = true
	}
	return &Position{game: g, header: header, setup: setup, seq: 1}, nil
}

func checkHeader(h *events.Header) error {
	switch {
	case h.Format != events.Format:
		return fmt.Errorf("there is no log format %d", h.Format)
	case h.Postal != (h.Dice == events.Sealed):
		return errors.New("sealed dice and postal games go together")
	case !h.Postal && h.Dice != events.Seeded && h.Dice != events.Table:
		return fmt.Errorf("dice are seeded or table, not %q", h.Dice)
	case h.Seed < 0:
		return fmt.Errorf("a seed is from 0 to %d", int64(events.MaxNumber))
	}
	return events.CheckNames(h.Players)
}
