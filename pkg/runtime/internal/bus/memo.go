package bus

import "sync"

// Memo keeps one value with a record, so that the readers which share the record decode it only once.
type Memo struct {
	once  sync.Once
	value any
}

// Derive returns the memo's value, which the first caller makes. All callers must pass the same T. Without a memo nothing is kept.
func Derive[T any](memo *Memo, derive func() T) T {
	if memo == nil {
		return derive()
	}
	memo.once.Do(func() { memo.value = derive() })
	return memo.value.(T)
}
