package delivery

import "errors"

// Status returns the answer that an error of Deliver is about, or 0 if there was none.
func Status(err error) int {
	if failed, ok := errors.AsType[*failure](err); ok {
		return failed.status
	}
	return 0
}
