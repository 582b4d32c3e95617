//go:build !linux && !darwin

package eventbus

import "errors"

func statVolume(string) (volume, error) { return volume{}, errors.ErrUnsupported }
