package events

// BuyToken buys the place of another company's station.
type BuyToken struct {
	Company Company `json:"company"`
	Hex     Hex     `json:"hex"`
	Seller  Company `json:"seller"`
	Price   Money   `json:"price"`
}

func init() { register[BuyToken]() }

// Type implements Event.
func (*BuyToken) Type() Type { return "buy_token" }

// Words implements Event.
func (e *BuyToken) Words() string { return phrase("buy-token", e.Hex, e.Price, "from", e.Seller) }

// Counterparty is the company whose president has to agree.
func (e *BuyToken) Counterparty() Company { return e.Seller }
