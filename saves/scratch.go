package saves

import (
	"errors"
	"os"

	"scrip/projection"
)

// WriteScratch writes a game that can be made again, such as a simulated one,
// and never over a file. Unlike Create it takes no lock and does not wait
// for the disk, which for thousands of games would take longer than playing them.
func WriteScratch(path string, log *projection.Log) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, shareable)
	if err != nil {
		return failure{err}
	}
	_, err = file.Write(Encode(log.Lines()))
	if err = errors.Join(err, file.Close()); err != nil {
		_ = os.Remove(path)
		return failure{err}
	}
	return nil
}
