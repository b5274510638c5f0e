package events

// Exercise closes an option by paying its price a second time.
type Exercise struct {
	Company Company `json:"company"`
}

func init() { register[Exercise]() }

// Type implements Event.
func (*Exercise) Type() Type { return "exercise" }

// Words implements Event.
func (*Exercise) Words() string { return "exercise" }
