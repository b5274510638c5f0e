package t1880

import (
	"scrip/events"
	"scrip/projection/internal/books"
	"scrip/projection/internal/rail"
	"scrip/projection/internal/rail/parts"
)

// The questions of a merger, in their order.
const (
	askCash  events.Question = "cash"
	askToken events.Question = "token"
)

// merger is that of the operating investor.
type merger struct {
	// asks is empty while none is under way.
	asks    events.Question
	partner rail.CompanyIndex
}

// mergerTest ends an investor's turn. It has to merge once its partner's track leads to it.
var mergerTest = rail.Automatic("merger", func(g *rail.Game) {
	investor := g.Operating()
	if !investor.IsMinor() {
		return
	}
	partner, homes := partnerOf(g, investor), g.Board.Stations(investor.Owner())
	if partner != nil && len(homes) > 0 && g.Board.LeadsTo(partner.Owner(), homes[0].Hex) {
		beginMerger(g, investor, partner)
	}
})

func beginMerger(g *rail.Game, investor, partner *rail.Company) {
	owner, bonus := investor.President, tablesOf(g).investors.OwnerBonus
	g.Narrate("Investor %v is connected to %v, and merges into it.", investor, partner)
	g.Narrate("%v gets its share of %v, and %v.", g.Player(owner), partner, bonus)
	for _, cert := range partner.Ordinary(investor.Account) {
		g.Deliver(owner, partner, cert, books.Reason("merger of "+investor.ID))
	}
	g.Because("the owner of an investor that merges gets %v", bonus)
	g.Pay(books.Bank, books.Of(owner), bonus, "merger bonus", investor)
	if stateOf(g).merger = (merger{asks: askCash, partner: partner.Index}); g.Treasury(investor) == 0 {
		askAboutToken(g)
	}
}

func mergerPartner(g *rail.Game) *rail.Company { return &g.Companies[stateOf(g).merger.partner] }

func askAboutToken(g *rail.Game) {
	if stateOf(g).merger.asks = askToken; mergerPartner(g).TokensLeft() == 0 {
		endMerger(g)
	}
}

func endMerger(g *rail.Game) {
	stateOf(g).merger.asks = ""
	g.Narrate("Investor %v closes.", g.Operating())
	closeInvestor(g, g.Operating())
}

// closeInvestor gives the bank the cash that its owner has not been paid.
func closeInvestor(g *rail.Game, c *rail.Company) {
	g.Because("investor %v closes, and the bank takes what is left of its cash: %v", c, g.Treasury(c))
	parts.Dissolve(g, c)
}

var cashStep = parts.Question{
	Word: askCash, Step: "merger cash", Task: "choose where its cash goes",
	Asked: func(g *rail.Game) bool { return stateOf(g).merger.asks == askCash },
	Actor: func(g *rail.Game) rail.Actor { return g.Operating().Actor() },
	Choices: func(g *rail.Game) []parts.Choice {
		investor, partner, money := g.Operating(), mergerPartner(g), g.Books().Currency()
		cash := g.Treasury(investor)
		return []parts.Choice{
			{Answer: "treasury", About: money.Sprintf("all %v to %v", cash, partner), Do: func() {
				g.Narrate("Investor %v gives %v its %v.", investor, partner, cash)
				g.Because("all the cash of investor %v: %v", investor, cash)
				parts.Absorb(g, partner, investor)
				askAboutToken(g)
			}},
			{Answer: "owner", About: money.Sprintf("%v to %v, and the rest to the bank", ownersPart(g, investor), g.Player(investor.President)), Do: func() {
				payOwner(g, investor)
				askAboutToken(g)
			}},
		}
	},
}.Interrupt()

var replaceStep = parts.Question{
	Word: askToken, Step: "merger token", Task: "choose whether to replace the investor's token",
	Asked: func(g *rail.Game) bool { return stateOf(g).merger.asks == askToken },
	Actor: func(g *rail.Game) rail.Actor { return mergerPartner(g).Actor() },
	Choices: func(g *rail.Game) []parts.Choice {
		investor, partner := g.Operating(), mergerPartner(g)
		city := g.Board.Stations(investor.Owner())[0]
		return []parts.Choice{
			{Answer: "replace", About: partner.String() + "'s next token goes in " + g.PlaceName(city.Hex) + ", free", Do: func() {
				g.ClearTokens(investor)
				g.PlaceToken(partner, city)
				endMerger(g)
			}},
			{Answer: "discard", About: "the investor's token leaves " + g.PlaceName(city.Hex), Do: func() { endMerger(g) }},
		}
	},
}.Interrupt()
