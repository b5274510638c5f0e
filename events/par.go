package events

// Par sets a company's first price and, unless it came with a private, buys the
// president's certificate.
type Par struct {
	Company Company `json:"company"`
	Price   Money   `json:"price"`
}

func init() { register[Par]() }

// Type implements Event.
func (*Par) Type() Type { return "par" }

// Words implements Event.
func (e *Par) Words() string { return phrase("par", e.Company, e.Price) }
