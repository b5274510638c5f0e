package projection

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/bots"
	"scrip/projection/refusal"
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

var ruleBotDeclines = refusal.NewRule("bot-declines", "A deal needs both sides, and a bot sells nothing for less than it is worth to the bot.")

// BotsAgree returns a refusal if a move is a deal that one of the given bots would
// decline. A deal that is against the rules is left for Play to refuse.
// The mover is the next player if by is "".
func (p *Position) BotsAgree(seats map[events.Player]string, by events.Player, move events.Event) error {
	g, isRail := p.game.(*rail.Game)
	act := game.Act{By: p.Next(), Event: move}
	if by != "" {
		act.By = p.seatOf(by)
	}
	if !isRail || len(seats) == 0 || act.By == events.NoSeat {
		return nil
	}
	partner := g.Partner(act)
	if partner == events.NoSeat || seats[p.header.Players[partner]] == "" {
		return nil
	}
	verdict := bots.Judge(g.Read().Game, partner, move)
	if verdict.Offered >= verdict.Asked || g.Clone().Apply(act) != nil {
		return nil
	}
	return ruleBotDeclines.Refuse(g.Books().Currency().Sprintf("%s declines %v, and wants at least %v: %s.",
		p.header.Players[partner], verdict.Offered, verdict.Asked, verdict.Why))
}
