package rail

import (
	"cmp"

	"scrip/events"
)

// explanations are the family's rules in brief, by the event that they govern.
var explanations = map[events.Type]string{
	"bid":         "In the auction the lot on sale is bought at its price. A bid on a later lot beats its value and other bids by 5, and ties up the cash.",
	"pass":        "A pass closes the one step that is waiting. When all players pass in a row, a stock round ends.",
	"done":        "Done passes each step that is left of a turn, as far as steps can be passed.",
	"par":         "A company is started by choosing a par price and buying the president's certificate at it.",
	"buy_share":   "A stock turn allows one purchase: at par from the IPO, or at the market price from elsewhere, within the limits on holdings and certificates.",
	"sell_shares": "The bank pays the price from before the sale, the shares go to the pool, and the price falls. The largest holder is president.",
	"buy_private": "A private changes hands at a price that both sides agree on, within the title's range.",
	"exchange":    "The player who owns this private may swap it for a share at any moment, and it closes.",
	"lay":         "A tile has to keep all track, be of a colour that the phase allows and join the company's track. The company pays for terrain.",
	"token":       "A token goes in a free slot of a city that the company reaches, at the next price on its charter.",
	"run":         "Each train runs one route through a station of its company, within its reach. No track is used twice. The revenue is the sum of the stops.",
	"payout":      "The bank pays each holder their part of the revenue, and the price may rise.",
	"pay_half":    "The company keeps half of what it earned, rounded down to tens, and pays out the rest. The price may rise.",
	"withhold":    "The company keeps all that it earned, and its price falls.",
	"buy_train":   "A company below the limit buys the bank's trains in order at the printed price, or another company's by agreement. A new type may start a phase and rust others.",
	"discard":     "A company over the train limit gives up trains without payment.",
	"bankrupt":    "A president who cannot raise the price of a compulsory train sells all that can be sold, and loses all cash.",
	"order":       "A standing order plays for its giver until something happens that it does not cover.",
	"roll":        "What the title leaves to chance at set-up is drawn once, and recorded.",
	"correct":     "A correction moves money or shares outside the rules, by agreement.",
	"end_game":    "The players may agree to stop, and the game is scored as it stands.",
	"call_time":   "Once the time limit has run out, a player who is kept waiting may end the game.",
}

// RuleFor implements game.Game.
func (g *Game) RuleFor(e events.Event) string {
	return cmp.Or(g.Rules.Explanations[e.Type()], explanations[e.Type()])
}
