package projection

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"scrip/events"
	"scrip/projection/internal/game"
)

// errNoBot matches the error for a bot that a title does not have.
var errNoBot = errors.New("no such bot")

// BotNames lists a title's bots, the one to use by default first.
func BotNames(of events.Title) []string {
	var names []string
	for _, b := range titles[of].bots {
		names = append(names, b.name)
	}
	return names
}

// findBot looks a bot up in any letter case. The empty name is the default bot.
func findBot(of events.Title, name string) (bot, error) {
	for _, b := range titles[of].bots {
		if name == "" || strings.EqualFold(b.name, strings.TrimSpace(name)) {
			return b, nil
		}
	}
	return bot{}, fmt.Errorf("%w: %q; those of %s are: %s", errNoBot, name, of, strings.Join(BotNames(of), ", "))
}

// BotMove is what a bot would play for the next player, to be handed to Play.
// The empty name is the title's default bot.
func (p *Position) BotMove(name string, chance *rand.Rand) (events.Event, error) {
	b, err := findBot(p.header.Title, name)
	switch {
	case err != nil:
		return nil, err
	case p.Next() == events.NoSeat:
		return nil, game.Over.Refuse("The game is over.").Try("status")
	case p.cutDue():
		return &events.Cut{}, nil
	}
	return b.make()(p.game, chance), nil
}
