package controller

import (
	"sync"

	"k8s.io/apimachinery/pkg/types"

	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
)

// Memories holds what one run of an object leaves to the next. Only an object's own run may use its memory.
type Memories[Memory any] struct{ byKey sync.Map }

type remembered[Memory any] struct {
	uid    types.UID
	memory Memory
}

// Of returns an object's memory. An object that has replaced another of its name starts with the zero value.
func (m *Memories[Memory]) Of(key sweep.Key, uid types.UID) *Memory {
	stored, _ := m.byKey.Load(key)
	known, _ := stored.(*remembered[Memory])
	if known == nil || known.uid != uid {
		known = &remembered[Memory]{uid: uid}
		m.byKey.Store(key, known)
	}
	return &known.memory
}

// Forget frees the memory of an object that is gone.
func (m *Memories[Memory]) Forget(key sweep.Key) { m.byKey.Delete(key) }
