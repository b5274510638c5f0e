package events

// CallTime ends a game whose time limit has run out.
type CallTime struct{}

func init() { register[CallTime]() }

// Type implements Event.
func (*CallTime) Type() Type { return "call_time" }

// Words implements Event.
func (*CallTime) Words() string { return "call-time" }

func (*CallTime) aside() {}
