package saves

import (
	"errors"
	"fmt"
)

var (
	// ErrSystem matches every failure of the disk, a lock or the key.
	ErrSystem = errors.New("system failure")
	// ErrExists matches the refusal to start a log where there is a file.
	ErrExists = errors.New("it already exists, and scrip never overwrites a log")
)

// failure is an ErrSystem with its own words.
type failure struct{ error }

func (f failure) Unwrap() error      { return f.error }
func (failure) Is(target error) bool { return target == ErrSystem }

func failed(format string, args ...any) error { return failure{fmt.Errorf(format, args...)} }

// inFile says which file an error is about.
func inFile(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", path, err)
}
