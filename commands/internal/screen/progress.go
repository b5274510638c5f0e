//go:build !js

// The page has no use for a bar, whose library would bring net/http into its WebAssembly.

package screen

import (
	"io"
	"time"

	"github.com/schollz/progressbar/v3"
)

// Progress is a bar for long work. It is safe for concurrent use.
type Progress struct{ bar *progressbar.ProgressBar }

// NewProgress starts a bar of total steps on w, if w is a terminal.
func NewProgress(w io.Writer, what string, total int) Progress {
	if total < 2 || !isTerminal(w) {
		return Progress{}
	}
	return Progress{progressbar.NewOptions(total,
		progressbar.OptionSetWriter(w),
		progressbar.OptionSetDescription(what),
		progressbar.OptionSetWidth(30),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionClearOnFinish())}
}

// Step counts one step as done.
func (p Progress) Step() {
	if p.bar != nil {
		_ = p.bar.Add(1)
	}
}

// Close takes the bar off the screen.
func (p Progress) Close() {
	if p.bar != nil {
		_ = p.bar.Finish()
	}
}
