package events

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Answer is what orders say to the question of a meeting.
type Answer string

// The answers. Ask stops play for the thrower to decide.
const (
	Yes Answer = "yes"
	No  Answer = "no"
	Ask Answer = "ask"
)

// ThrowOrders say what a Stock Market player does after a throw, so that nobody
// has to wait for them. They replace any earlier orders and hold until changed.
// The zero value cancels orders: play then waits for every decision.
type ThrowOrders struct {
	// Meeting is Ask if it is empty.
	Meeting Answer `json:"meeting,omitzero"`
	// Ceilings has the highest price at which to buy each stock, as many shares
	// as cash allows. A stock without one is not bought.
	Ceilings map[Stock]Money `json:"ceilings,omitempty"`
	// Keep is cash that no purchase touches.
	Keep Money `json:"keep,omitzero"`
	// AskBuy stops play at a purchase that no ceiling provides for.
	AskBuy bool `json:"ask_buy,omitzero"`
	// FeeSell lists the stocks to sell for a fee, in order, no more than is
	// needed. If they cannot cover the fee, none is sold and play stops.
	FeeSell []Stock `json:"fee_sell,omitempty"`
}

// None reports whether these are no orders at all.
func (o *ThrowOrders) None() bool {
	return o.Meeting == "" && len(o.Ceilings) == 0 && o.Keep == 0 && !o.AskBuy && len(o.FeeSell) == 0
}

// Words is the orders as flags of roll.
func (o *ThrowOrders) Words() string {
	if o.None() {
		return "--no-orders"
	}
	var words []string
	if o.Meeting != "" {
		words = append(words, phrase("--meeting", o.Meeting))
	}
	for _, stock := range slices.Sorted(maps.Keys(o.Ceilings)) {
		words = append(words, phrase("--ceiling", fmt.Sprintf("%s=%d", stock, o.Ceilings[stock])))
	}
	if o.Keep != 0 {
		words = append(words, phrase("--keep", o.Keep))
	}
	if o.AskBuy {
		words = append(words, "--ask-buy")
	}
	for _, stock := range o.FeeSell {
		words = append(words, phrase("--fee-sell", stock))
	}
	return strings.Join(words, " ")
}

// Brief is Words with the stocks of one ceiling named together, and with "all" for
// the whole list of a game's stocks. It too can be typed.
func (o *ThrowOrders) Brief(all []string) string {
	if o.None() {
		return o.Words()
	}
	list := func(stocks []string) string {
		if slices.Equal(stocks, all) {
			return "all"
		}
		return strings.Join(stocks, ",")
	}
	var words, feeSell []string
	if plain := (ThrowOrders{Meeting: o.Meeting, Keep: o.Keep, AskBuy: o.AskBuy}); !plain.None() {
		words = append(words, plain.Words())
	}
	for _, price := range slices.Compact(slices.Sorted(maps.Values(o.Ceilings))) {
		stocks := slices.DeleteFunc(slices.Clone(all), func(stock string) bool {
			ceiling, set := o.Ceilings[Stock(stock)]
			return !set || ceiling != price
		})
		words = append(words, phrase("--ceiling", fmt.Sprintf("%s=%d", list(stocks), price)))
	}
	for _, stock := range o.FeeSell {
		feeSell = append(feeSell, string(stock))
	}
	if len(feeSell) > 0 {
		words = append(words, phrase("--fee-sell", list(feeSell)))
	}
	return strings.Join(words, " ")
}
