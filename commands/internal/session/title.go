package session

import (
	"scrip/events"
	"scrip/variants"
)

// TitleLabel is a title's name as it is printed.
func TitleLabel(name events.Title) string {
	if title, err := variants.Find(name); err == nil {
		return title.Label
	}
	return string(name)
}
