package projection

import (
	"fmt"

	"scrip/events"
	"scrip/projection/internal/game"
	"scrip/projection/internal/stockmarket"
	"scrip/projection/internal/titles/t1830"
	"scrip/projection/internal/titles/t1835"
	"scrip/projection/internal/titles/t1848"
	"scrip/projection/internal/titles/t1849"
	"scrip/projection/internal/titles/t1851"
	"scrip/projection/internal/titles/t1854"
	"scrip/projection/internal/titles/t1856"
	"scrip/projection/internal/titles/t1880"
	"scrip/projection/internal/titles/t1889"
	"scrip/projection/internal/titles/t18al"
	"scrip/projection/internal/titles/t18eu"
	"scrip/projection/internal/titles/t18ga"
	"scrip/projection/internal/titles/t18kaas"
	"scrip/projection/internal/titles/t18lummer"
	"scrip/variants"
)

// title is how a title's games are opened, and who can play them unattended.
type title struct {
	open func(*variants.Setup) (game.Game, error)
	// bots has the one to use by default first.
	bots []bot
}

// bot is a style of play. Each seat that plays in it gets a game.Bot of its own.
type bot struct {
	name, about string
	make        func() game.Bot
}

var titles = map[events.Title]title{
	variants.StockMarket: {
		open: func(setup *variants.Setup) (game.Game, error) { return stockmarket.New(setup) },
		bots: []bot{
			{"trader", "buys in the lower 60% of a stock's range, and sells in the top 30%", stockmarket.Trader},
			{"investor", "buys at any price, to take shares to meetings, and sells in the top 20%", stockmarket.Investor},
			{randomBot, "makes legal moves by chance", stockmarket.Random},
		},
	},
	"1830":     railTitle(t1830.Rules, nil),
	"1835":     railTitle(t1835.Rules, t1835.Advice),
	"1848":     railTitle(t1848.Rules, t1848.Advice),
	"1849":     railTitle(t1849.Rules, t1849.Advice),
	"1851":     railTitle(t1851.Rules, nil),
	"1854":     railTitle(t1854.Rules, t1854.Advice),
	"1856":     railTitle(t1856.Rules, t1856.Advice),
	"1880":     railTitle(t1880.Rules, t1880.Advice),
	"1889":     railTitle(t1889.Rules, nil),
	"18AL":     railTitle(t18al.Rules, nil),
	"18EU":     railTitle(t18eu.Rules, t18eu.Advice),
	"18GA":     railTitle(t18ga.Rules, nil),
	"18Kaas":   railTitle(t18kaas.Rules, nil),
	"18Lummer": railTitle(t18lummer.Rules, nil),
}

// randomBot is the name that every title has for its weakest bot.
const randomBot = "random"

// newGame opens the game that line 1 describes.
func newGame(h *events.Header) (game.Game, error) {
	setup, err := variants.Load(h)
	if err != nil {
		return nil, err
	}
	return openGame(setup)
}

func openGame(setup *variants.Setup) (game.Game, error) {
	t, ok := titles[setup.Title.Name]
	if !ok {
		return nil, fmt.Errorf("this scrip has no rules for %s", setup.Title.Label)
	}
	return t.open(setup)
}
