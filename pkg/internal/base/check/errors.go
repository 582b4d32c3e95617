package check

import (
	"cmp"
	"errors"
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

// In gives an error a field. If it has one already, that becomes a part of this one.
func In(field string, err error) error {
	if inner, ok := errors.AsType[fieldError](err); ok {
		return fieldError{field + "." + inner.field, inner.separator, inner.cause}
	}
	return fieldError{field, ": ", err}
}

// Refuse records an error from Errorf or In at its field, and any other at the object as a whole.
func (f *Findings) Refuse(err error) {
	inner, _ := errors.AsType[fieldError](err)
	f.At(inner.field).Check(cmp.Or(inner.cause, err))
}
