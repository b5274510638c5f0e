package session

import (
	"scrip/events"
	"scrip/variants"
)

func TitleLabel(name events.Title) string {
	if title, err := variants.Find(name); err == nil {
		return title.Label
	}
	return string(name)
}
