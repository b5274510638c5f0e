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
	// ErrOwnCopy matches a refusal of the player's own log by the copy that this
	// machine accepted, as against a refusal of a copy that was sent.
	ErrOwnCopy = errors.New("the log does not agree with the accepted copy")
)

// failure is an ErrSystem with its own words.
type failure struct{ error }

func (f failure) Unwrap() error      { return f.error }
func (failure) Is(target error) bool { return target == ErrSystem }

func failed(format string, args ...any) error { return failure{fmt.Errorf(format, args...)} }

// ownFault is an ErrOwnCopy with its own words.
type ownFault struct{ error }

func (f ownFault) Unwrap() error      { return f.error }
func (ownFault) Is(target error) bool { return target == ErrOwnCopy }

// asFailure makes an ErrSystem of an error, if there is one.
func asFailure(err error) error {
	if err == nil {
		return nil
	}
	return failure{err}
}

// inFile says which file an error is about.
func inFile(path string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", path, err)
}
