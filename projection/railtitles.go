package projection

import (
	"scrip/projection/internal/game"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/bots"
	"scrip/variants"
)

// railTitle plays a title's rules on the rail kernel. Its advice to bots may be nil.
func railTitle(rules rail.Title, advice bots.Advice) title {
	return title{
		open: func(setup *variants.Setup) (game.Game, error) { return rail.New(setup, rules) },
		bots: []bot{
			{"builder", "runs up to three companies, buys trains early, and saves for the next", func() game.Bot {
				return bots.Style{Companies: 3, Thrift: 0.7, Advice: advice}.Bot()
			}},
			{"speculator", "runs up to two companies, pays out more, and sells those that have no train", func() game.Bot {
				return bots.Style{Companies: 2, Thrift: 0.4, Bold: true, Advice: advice}.Bot()
			}},
			{randomBot, "makes legal moves by chance", func() game.Bot { return bots.Random }},
		},
	}
}
