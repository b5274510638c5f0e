package events

import "fmt"

// Redeem buys some of a company's own shares back from the pool.
type Redeem struct {
	Company Company `json:"company"`
	Percent Percent `json:"percent"`
}

func init() { register[Redeem]() }

// Type implements Event.
func (*Redeem) Type() Type { return "redeem" }

// Words implements Event. It leaves out the usual amount, which is one share of 10%.
func (e *Redeem) Words() string {
	if e.Percent == 10 {
		return "redeem"
	}
	return fmt.Sprintf("redeem %d%%", e.Percent)
}
