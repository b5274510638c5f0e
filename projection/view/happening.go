package view

import "scrip/events"

// Happening is one consequence of a line: a sentence, a transfer or a move.
// The sentences alone tell a player all that happened, payments included. The
// transfers alone are the ledger.
type Happening struct {
	Text     string    `json:"text,omitzero"`
	Transfer *Transfer `json:"transfer,omitzero"`
	// Move announces each single move of a rail game before it is played, those
	// that a done or a standing order stands for included.
	Move *Move `json:"-"`
	// Cause accounts for a change of price, president or phase.
	Cause *Cause `json:"-"`
}

// Cause is a change that is no transfer, and the reason for it.
type Cause struct {
	// Change says what changed, from what and to what.
	Change string `json:"change"`
	Why    string `json:"why"`
}

// Transfer is money or shares going from one account to another.
type Transfer struct {
	From   string        `json:"from"`
	To     string        `json:"to"`
	Amount events.Money  `json:"amount,omitzero"`
	Shares events.Shares `json:"shares,omitzero"`
	// Stock is the stock of the shares, or the one that the payment concerns.
	Stock  string `json:"stock,omitzero"`
	Reason string `json:"reason"`
	// Why is the arithmetic, for an amount that has any.
	Why string `json:"-"`
}
