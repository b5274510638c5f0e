package projection

import (
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
	"scrip/variants"
)

// railTitle plays a title's rules on the rail kernel.
func railTitle(rules func(variants.Rules) rail.Rules) title {
	return title{open: func(setup *variants.Setup) (game.Game, error) { return rail.New(setup, rules) }, bots: railBots}
}

var railBots = []bot{
	{"builder", "runs up to three companies, buys trains early, and saves for the next", func() game.Bot {
		return rail.Style{Companies: 3, Thrift: 0.7}.Play
	}},
	{"speculator", "runs up to two companies, pays out more, and sells those that have no train", func() game.Bot {
		return rail.Style{Companies: 2, Thrift: 0.4, Bold: true}.Play
	}},
	{randomBot, "makes legal moves by chance", func() game.Bot { return rail.RandomBot }},
}
