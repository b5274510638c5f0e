package events

// BuyMail buys a mail contract from the bank.
type BuyMail struct {
	Company  Company `json:"company"`
	Contract string  `json:"contract"`
}

func init() { register[BuyMail]() }

// Type implements Event.
func (*BuyMail) Type() Type { return "buy_mail" }

// Words implements Event.
func (e *BuyMail) Words() string { return phrase("buy-mail", e.Contract) }
