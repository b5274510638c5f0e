package moves

import (
	"cmp"
	"strings"

	"scrip/commands/internal/words"
	"scrip/events"
)

var _ = declare(Move{Usage: words.Usage{
	Name: "buy", Group: words.MarketMoves, Syntax: "STOCK N|max",
	Summary:  "buy shares of the stock that you landed on",
	About:    "One purchase ends your turn. At an entrance you may buy only one share. STOCK may be left out.",
	Examples: []string{"buy alcoa 3", "buy alcoa max"},
}, parse: func(t *input) (events.Event, error) {
	if len(t.args) == 1 && isShares(t.args[0], "max") {
		// With no purchase open any stock will do, for the rules to say so.
		t.args = append(t.args, cmp.Or(string(t.game.Status().Offer), t.game.Stocks()[0]))
	}
	stock, shares, err := parseTrade(t, "max")
	return &events.Buy{Stock: stock, Shares: shares}, err
}})

var _ = declare(Move{Usage: words.Usage{
	Name: "done", Group: words.MarketMoves,
	Summary:  "buy nothing, and end your turn",
	Examples: []string{"done"},
}, parse: always[events.Done]})

func isShares(word, most string) bool {
	_, err := words.Number[events.Shares]("", word)
	return err == nil || strings.EqualFold(word, most)
}

// parseTrade reads STOCK N, or N STOCK. The word most, in place of N, stands
// for the most that the rules allow, or for 1 if they allow none, so that they
// say why.
func parseTrade(t *input, most string) (events.Stock, events.Shares, error) {
	if err := t.Counted(t.args, 2, words.Many); err != nil {
		return "", 0, err
	}
	name, amount := t.args[:len(t.args)-1], t.args[len(t.args)-1]
	if !isShares(amount, most) && isShares(t.args[0], most) {
		name, amount = t.args[1:], t.args[0]
	}
	stock, err := stockNamed(t.game, strings.Join(name, " "))
	if err != nil {
		return "", 0, err
	}
	if !strings.EqualFold(amount, most) {
		shares, err := words.Number[events.Shares]("a number of shares (or "+most+")", amount)
		return stock, shares, err
	}
	for _, m := range t.game.Moves() {
		if m.Range != nil && strings.HasPrefix(m.Event.Words(), t.Name+" "+events.Quote(string(stock))+" ") {
			return stock, events.Shares(m.Range.Max), nil
		}
	}
	return stock, 1, nil
}
