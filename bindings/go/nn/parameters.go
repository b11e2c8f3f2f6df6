package nn

import (
	"cmp"
	"fmt"
	"iter"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"wick"
)

// NamedParameters visits each tensor of a model, under the name that PyTorch would give it, as in "blocks.0.weight".
//
// It follows pointers, interfaces, slices, arrays, maps in the order of their keys, and exported fields. A field's name
// is turned to snake case, unless it has a tag such as `wick:"fc1"`. The tag `wick:"-"` leaves a field out, and an
// embedded struct with no tag adds nothing to the name.
//
// A parameter that only an unexported field leads to would be neither trained nor saved. Unless the field has the tag
// `wick:"-"`, it is visited as a tensor that holds an error, which an optimizer or [Save] then gives.
func NamedParameters(model any) iter.Seq2[string, *wick.Tensor] {
	return func(yield func(string, *wick.Tensor) bool) {
		seen := map[*wick.Tensor]bool{}
		w := walk{yield: func(name string, tensor *wick.Tensor) bool {
			seen[tensor] = true
			return yield(name, tensor)
		}}
		more := w.visit("", reflect.ValueOf(model))
		refuse := func(name string, tensor *wick.Tensor) bool {
			info, _ := tensor.Describe()
			return seen[tensor] || !info.RequiresGrad || !info.IsLeaf || yield(name, unexportedParameter(name))
		}
		for _, field := range w.unexported {
			more = more && (&walk{yield: refuse, path: field.path, isPrivate: true}).visit(field.name, field.value)
		}
	}
}

func unexportedParameter(name string) *wick.Tensor {
	var s wick.Scope
	s.Fail(errorf(wick.ErrArgument, "the parameter %q is in an unexported field: export that, or tag it `wick:\"-\"`", name))
	return wick.Scalar(&s, 0)
}

// Tensors lists all the tensors of a model, each once, as [wick.Group.Replicate] takes them.
func Tensors(model any) []*wick.Tensor {
	var tensors []*wick.Tensor
	seen := map[*wick.Tensor]bool{}
	for _, tensor := range NamedParameters(model) {
		if !seen[tensor] {
			seen[tensor] = true
			tensors = append(tensors, tensor)
		}
	}
	return tensors
}

// Parameters lists those of the [Tensors] that require a gradient, as an optimizer takes them.
func Parameters(model any) []*wick.Tensor {
	return slices.DeleteFunc(Tensors(model), func(tensor *wick.Tensor) bool {
		// A tensor that cannot be used is listed, for the optimizer to say why.
		info, err := tensor.Describe()
		return err == nil && !info.RequiresGrad
	})
}

// State makes a dictionary of a model's tensors, which the caller closes. They are the very ones, not copies.
func State(model any) (*wick.Dictionary, error) {
	state, err := wick.NewDictionary()
	if err != nil {
		return nil, err
	}
	seen := map[string]bool{}
	for name, tensor := range NamedParameters(model) {
		if err = state.Put(name, tensor); err == nil && seen[name] {
			err = errorf(wick.ErrArgument, "the model has two tensors named %q", name)
		}
		if err != nil {
			state.Close()
			return nil, err
		}
		seen[name] = true
	}
	if len(seen) == 0 {
		state.Close()
		return nil, errorf(wick.ErrArgument, "the model, a %T, has no tensors in exported fields", model)
	}
	return state, nil
}

// Save writes a model's tensors to a safetensors file. A failure leaves an earlier file whole.
func Save(path string, model any) error {
	state, err := State(model)
	if err != nil {
		return err
	}
	defer state.Close()
	return state.SaveSafetensors(path)
}

// Load copies a safetensors file into a model's tensors, which must have the same names and shapes. They keep their
// types and devices. A failure changes nothing.
func Load(path string, model any) error {
	state, err := State(model)
	if err != nil {
		return err
	}
	defer state.Close()
	s := wick.NewScope()
	defer s.Close()
	return state.Restore(s.LoadSafetensors(path, wick.CPU))
}

func errorf(code wick.Status, format string, args ...any) error {
	return &wick.Error{Code: code, Message: fmt.Sprintf(format, args...)}
}

// A walk's methods tell whether to go on.
type walk struct {
	yield func(string, *wick.Tensor) bool
	path  []reference // what leads here, so that a layer may point back to its model

	unexported []place // the fields that it has passed over
	isPrivate  bool    // whether it is inside one of those
}

type place struct {
	name  string
	value reflect.Value
	path  []reference
}

type reference struct {
	to   uintptr
	kind reflect.Type
}

func (w *walk) visit(name string, value reflect.Value) bool {
	switch value.Kind() {
	case reflect.Pointer, reflect.Map, reflect.Slice:
		here := reference{value.Pointer(), value.Type()}
		// A private map may be a cache that another goroutine is writing.
		if value.IsNil() || slices.Contains(w.path, here) || w.isPrivate && value.Kind() == reflect.Map {
			return true
		}
		if value.Type() == reflect.TypeFor[*wick.Tensor]() {
			return w.yield(name, (*wick.Tensor)(value.UnsafePointer()))
		}
		w.path = append(w.path, here)
		defer func() { w.path = w.path[:len(w.path)-1] }()
	}
	for part, child := range children(value) {
		if name != "" && part != "" {
			part = "." + part
		}
		if child.isUnexported {
			w.unexported = append(w.unexported, place{name + part, child.value, slices.Clone(w.path)})
		} else if !w.visit(name+part, child.value) {
			return false
		}
	}
	return true
}

type child struct {
	value        reflect.Value
	isUnexported bool
}

func children(value reflect.Value) iter.Seq2[string, child] {
	return func(yield func(string, child) bool) {
		switch value.Kind() {
		case reflect.Pointer, reflect.Interface:
			yield("", child{value: value.Elem()})
		case reflect.Slice, reflect.Array:
			// The kinds up to Complex128 are numbers, of which there may be very many.
			for i := 0; i < value.Len() && value.Type().Elem().Kind() > reflect.Complex128; i++ {
				if !yield(strconv.Itoa(i), child{value: value.Index(i)}) {
					return
				}
			}
		case reflect.Map:
			keys := value.MapKeys()
			slices.SortFunc(keys, func(a, b reflect.Value) int { return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
			for _, key := range keys {
				if !yield(fmt.Sprint(key), child{value: value.MapIndex(key)}) {
					return
				}
			}
		case reflect.Struct:
			for i := range value.NumField() {
				if name, exported := fieldName(value.Type().Field(i)); name != "-" && !yield(name, child{value.Field(i), !exported}) {
					return
				}
			}
		}
	}
}

func fieldName(field reflect.StructField) (name string, exported bool) {
	kind := field.Type
	if kind.Kind() == reflect.Pointer {
		kind = kind.Elem()
	}
	// The exported fields of an embedded struct are promoted even if its type is not exported.
	embedded := field.Anonymous && kind.Kind() == reflect.Struct && kind != reflect.TypeFor[wick.Tensor]()
	name = field.Tag.Get("wick")
	if name == "" && !embedded {
		name = snakeCase(field.Name)
	}
	return name, field.IsExported() || embedded
}

// snakeCase turns RunningMean into running_mean, and QKVProj into qkv_proj.
func snakeCase(name string) string {
	var snake strings.Builder
	letters := []rune(name)
	for i, letter := range letters {
		endsWord := i > 0 && !unicode.IsUpper(letters[i-1]) && letters[i-1] != '_'
		endsAcronym := i > 0 && unicode.IsUpper(letters[i-1]) && i+1 < len(letters) && unicode.IsLower(letters[i+1])
		if unicode.IsUpper(letter) && (endsWord || endsAcronym) {
			snake.WriteByte('_')
		}
		snake.WriteRune(unicode.ToLower(letter))
	}
	return snake.String()
}
