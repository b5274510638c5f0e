package look

import (
	"scrip/commands/internal/tables"
	"scrip/commands/internal/verbs"
	"scrip/commands/internal/words"
	"scrip/events"
	"scrip/projection"
	"scrip/projection/view"
)

var statusVerb = &verbs.Verb{Usage: words.Usage{
	Name: "status", Group: words.Looking,
	Summary:  "show the position, who is next and what they can type",
	Examples: []string{"status", "status --at 40", "status --json", "status --watch"},
	Flags:    []words.Flag{{Name: "watch", Kind: words.Switch, About: "first wait until a shared game needs you, or is over"}},
}, At: true, Run: watching(showStatus)}

var pricesVerb = &verbs.Verb{Usage: words.Usage{
	Name: "prices", Group: words.Looking,
	Summary:  "show what each stock costs",
	Examples: []string{"prices", "prices --at 40"},
}, At: true, Run: verbs.Viewing(showPrices)}

var holdingsVerb = &verbs.Verb{Usage: words.Usage{
	Name: "holdings", Group: words.Looking,
	Summary:  "show each player's cash, shares and worth",
	Examples: []string{"holdings"},
}, At: true, Run: verbs.Viewing(showHoldings)}

var boardVerb = &verbs.Verb{Usage: words.Usage{
	Name: "board", Group: words.Looking,
	Summary:  "show the board and what stands on it",
	Examples: []string{"board"},
}, At: true, Run: verbs.Viewing(showBoard)}

func showStatus(c *verbs.Call, game *projection.Log) error {
	if c.JSON() {
		return c.Out.JSON(c.StateOf(game))
	}
	status := game.Status()
	tables.StatusOf(c.Out, status)
	tables.PrivateOrders(c.Out, c.PrivateOrders(game))
	c.Out.Blank()
	c.ShowNextOf(game, status)
	return nil
}

func showPrices(c *verbs.Call, game *projection.Log) error {
	if !c.JSON() {
		tables.Prices(c.Out, game)
		return nil
	}
	s := game.Status()
	if rail, ok := game.Railway(); ok {
		return c.Out.JSON(struct {
			Companies view.ByName[view.Company] `json:"companies"`
			Chart     view.Chart                `json:"chart"`
		}{s.Companies, rail.Chart()})
	}
	return c.Out.JSON(struct {
		Seq       events.Seq              `json:"seq"`
		Indicator int                     `json:"indicator"`
		Prices    map[string]events.Money `json:"prices"`
		Stocks    view.ByName[view.Quote] `json:"stocks"`
	}{s.Seq, s.Indicator, s.Prices, s.Stocks})
}

func showHoldings(c *verbs.Call, game *projection.Log) error {
	if !c.JSON() {
		tables.Holdings(c.Out, game)
		return nil
	}
	s := game.Status()
	if s.Rail != nil {
		return c.Out.JSON(s.Players)
	}
	return c.Out.JSON(struct {
		Seq     events.Seq               `json:"seq"`
		Players view.ByName[view.Player] `json:"players"`
	}{s.Seq, s.Players})
}

func showBoard(c *verbs.Call, game *projection.Log) error {
	if !c.JSON() {
		tables.Board(c.Out, game)
		return nil
	}
	rail, ok := game.Railway()
	if !ok {
		return c.Out.JSON(game.Status().Board)
	}
	return c.Out.JSON(struct {
		Phases []view.Phase      `json:"phases"`
		Trains []view.TrainStock `json:"trains"`
		Map    view.Board        `json:"map"`
		Tiles  []view.TileSupply `json:"tiles"`
	}{rail.Phases(), game.Status().Trains, rail.Board(), rail.Tiles()})
}
