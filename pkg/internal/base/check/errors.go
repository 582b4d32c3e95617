package check

import (
	"cmp"
	"fmt"
)

// fieldError is an error about one field, for a rule that stops at the first fault. Its text starts with the field.
type fieldError struct {
	field, separator string
	cause            error
}

func (e fieldError) Error() string { return e.field + e.separator + e.cause.Error() }

func (e fieldError) Unwrap() error { return e.cause }

// Errorf returns an error whose subject is a field, such as "retry is -1".
func Errorf(field, format string, args ...any) error {
	return fieldError{field, " ", fmt.Errorf(format, args...)}
}

// In gives an error a field. If it comes straight from Errorf or In, its own field becomes a part of this one.
func In(field string, err error) error {
	if inner, ok := err.(fieldError); ok { //nolint:errorlint // Unwrapping would lose the wrapper's text.
		return fieldError{field + "." + inner.field, inner.separator, inner.cause}
	}
	return fieldError{field, ": ", err}
}

// Refuse records an error that comes straight from Errorf or In at its field, and any other at the object as a whole.
func (f *Findings) Refuse(err error) {
	inner, _ := err.(fieldError) //nolint:errorlint // As in In.
	f.At(inner.field).Check(cmp.Or(inner.cause, err))
}
