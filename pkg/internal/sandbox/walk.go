package sandbox

import "reflect"

// Rewrite offers each place of type T in a syntax tree to change, inner ones first. It follows exported fields, so
// it finds them in kinds of node that a later version of the parser adds.
func Rewrite[T any](root any, change func(T) T) {
	rewrite(reflect.ValueOf(root), reflect.TypeFor[T](), change)
}

func rewrite[T any](node reflect.Value, wanted reflect.Type, change func(T) T) {
	switch node.Kind() {
	case reflect.Pointer, reflect.Interface:
		if node.IsNil() {
			return
		}
		rewrite(node.Elem(), wanted, change)
		if node.Type() == wanted && node.CanSet() {
			found, _ := reflect.TypeAssert[T](node)
			node.Set(reflect.ValueOf(change(found)))
		}
	case reflect.Slice:
		for i := range node.Len() {
			rewrite(node.Index(i), wanted, change)
		}
	case reflect.Struct:
		for i := range node.NumField() {
			if field := node.Field(i); field.CanInterface() {
				rewrite(field, wanted, change)
			}
		}
	}
}
