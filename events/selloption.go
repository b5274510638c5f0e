package events

// SellOption closes an option by selling its certificate to the pool.
type SellOption struct {
	Company Company `json:"company"`
}

func init() { register[SellOption]() }

// Type implements Event.
func (*SellOption) Type() Type { return "sell_option" }

// Words implements Event.
func (*SellOption) Words() string { return "sell-option" }
