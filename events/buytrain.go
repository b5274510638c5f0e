package events

// BuyTrain buys a train: a new one from the bank, unless Seller or Discarded says
// otherwise. Price is what the seller gets, after any discount.
type BuyTrain struct {
	Company   Company `json:"company"`
	Train     Train   `json:"train"`
	Price     Money   `json:"price"`
	Seller    Company `json:"seller,omitzero"`
	Discarded bool    `json:"discarded,omitzero"`
	TradeIn   Train   `json:"trade_in,omitzero"`
	// Private is the private whose discount is used.
	Private Private `json:"private,omitzero"`
}

func init() { register[BuyTrain]() }

// Type implements Event.
func (*BuyTrain) Type() Type { return "buy_train" }

// Words implements Event.
func (e *BuyTrain) Words() string {
	words := phrase("buy-train", e.Train, e.Price)
	if e.Seller != "" {
		words += phrase(" from", e.Seller)
	}
	if e.Discarded {
		words += " from pool"
	}
	if e.TradeIn != "" {
		words += phrase(" trade", e.TradeIn)
	}
	return words + with(e.Private)
}
