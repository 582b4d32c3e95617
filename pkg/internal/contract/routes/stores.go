package routes

import (
	"iter"
	"strings"
)

// Stores yields the streams of the bus's channels and Brokers, each under its Key.QualifiedName.
func (b Bus) Stores() iter.Seq2[string, Channel] {
	return func(yield func(string, Channel) bool) {
		for _, channel := range b.Channels {
			if !yield(channel.Name, channel) {
				return
			}
		}
		for _, broker := range b.Brokers {
			if !yield(Key{Kind: BrokerKind, Name: broker.Name}.QualifiedName(), broker) {
				return
			}
		}
	}
}

// Store returns the stream of that Key.QualifiedName, or the zero value.
func (b Bus) Store(qualifiedName string) Channel {
	for name, store := range b.Stores() {
		if name == qualifiedName {
			return store
		}
	}
	return Channel{}
}

// ParseQualifiedName undoes Key.QualifiedName.
func ParseQualifiedName(namespace, qualifiedName string) Key {
	if kind, name, hasKind := strings.Cut(qualifiedName, "/"); hasKind {
		return Key{Kind(kind), namespace, name}
	}
	return Key{ChannelKind, namespace, qualifiedName}
}
