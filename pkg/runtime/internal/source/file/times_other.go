//go:build !linux

package file

import "errors"

func timesOf(string) (born, changed int64, err error) { return 0, 0, errors.ErrUnsupported }
