package events

import (
	"fmt"
	"strconv"
)

// Correct moves money, or shares of Stock, between two accounts outside the
// rules, to put right a mistake that the players agree on.
type Correct struct {
	From   string `json:"from"`
	To     string `json:"to"`
	Amount Money  `json:"amount,omitzero"`
	Shares Shares `json:"shares,omitzero"`
	Stock  string `json:"stock,omitzero"`
	Reason string `json:"reason"`
}

func init() { register[Correct]() }

// Type implements Event.
func (*Correct) Type() Type { return "correct" }

// Words implements Event.
func (e *Correct) Words() string {
	what := strconv.FormatInt(int64(e.Amount), 10)
	if e.Stock != "" {
		what = fmt.Sprintf("%d %s", e.Shares, Quote(e.Stock))
	}
	return fmt.Sprintf("correct %s %s %s --reason %s", Quote(e.From), Quote(e.To), what, Quote(e.Reason))
}
