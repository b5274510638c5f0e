package events

import "scrip/events/prose"

// Money is an amount in whole units of the title's currency.
type Money int64

// Currency says how a title writes its money: "$1,000" or "1,000 G".
type Currency struct {
	Before string `json:"before,omitzero"`
	After  string `json:"after,omitzero"`
}

// Format writes an amount with its sign, symbol and thousands separators.
func (c Currency) Format(m Money) string {
	sign := ""
	if m < 0 {
		sign, m = "-", -m
	}
	return sign + c.Before + prose.Grouped(m) + c.After
}

// Sprintf is fmt.Sprintf with numbers grouped, and with each Money argument
// written in this currency. Use the verb %v for those.
func (c Currency) Sprintf(format string, args ...any) string {
	shown := make([]any, len(args))
	for i, arg := range args {
		if m, ok := arg.(Money); ok {
			arg = c.Format(m)
		}
		shown[i] = arg
	}
	return prose.Sprintf(format, shown...)
}
