package parts

import (
	"fmt"

	"scrip/projection/internal/rail"
	"scrip/variants"
)

// BadKey is the error for a wrong value in a title's own tables, or under its own keys of a start position.
func BadKey(key, format string, args ...any) error {
	return &variants.Error{Key: key, Problem: fmt.Sprintf(format, args...)}
}

// CheckPhases refuses a key of a title's own tables if it names a phase that the title lacks.
func CheckPhases(s *rail.Setup, key string, phases ...string) error {
	for _, id := range phases {
		if s.Spec.PhaseIndex(id) < 0 {
			return BadKey(key, "there is no phase %q", id)
		}
	}
	return nil
}
