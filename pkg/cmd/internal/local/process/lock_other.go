//go:build !unix

package process

import (
	"errors"
	"os"
)

func lock(*os.File) error { return errors.ErrUnsupported }
