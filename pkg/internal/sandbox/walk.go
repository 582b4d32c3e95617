package sandbox

import (
	"fmt"
	"iter"
	"reflect"
)

// Rewrite offers each place of type T in a syntax tree to change, inner ones first. It follows exported fields, so
// it finds them in kinds of node that a later version of the parser adds.
func Rewrite[T any](root any, change func(T) T) { rewrite(reflect.ValueOf(root), change) }

func rewrite[T any](node reflect.Value, change func(T) T) {
	for child := range children(node) {
		rewrite(child, change)
	}
	if node.Type() == reflect.TypeFor[T]() && node.CanSet() && !node.IsNil() {
		found, _ := reflect.TypeAssert[T](node)
		node.Set(reflect.ValueOf(change(found)))
	}
}

// CheckNesting refuses a syntax tree that is too deep. Compilers take quadratic time over depth.
func CheckNesting(root any) error {
	if depth(reflect.ValueOf(root)) > maxNesting {
		return fmt.Errorf("it is nested more than %d deep, counting each link in a chain of operators; split it up", maxNesting)
	}
	return nil
}

func depth(node reflect.Value) (deepest int) {
	for child := range children(node) {
		deepest = max(deepest, depth(child))
	}
	if node.Kind() == reflect.Pointer {
		deepest++
	}
	return deepest
}

func children(node reflect.Value) iter.Seq[reflect.Value] {
	return func(yield func(reflect.Value) bool) {
		switch node.Kind() {
		case reflect.Pointer, reflect.Interface:
			if !node.IsNil() {
				yield(node.Elem())
			}
		case reflect.Slice:
			for i := range node.Len() {
				if !yield(node.Index(i)) {
					return
				}
			}
		case reflect.Struct:
			for i := range node.NumField() {
				if field := node.Field(i); field.CanInterface() && !yield(field) {
					return
				}
			}
		}
	}
}
