package bus

// PartialError is a failed Append that knows how many of its events are stored, and that none of the others is.
type PartialError struct {
	Stored int
	Err    error
}

func (e *PartialError) Error() string { return e.Err.Error() }

func (e *PartialError) Unwrap() error { return e.Err }
