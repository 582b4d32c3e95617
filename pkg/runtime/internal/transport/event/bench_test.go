package event

import (
	"testing"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

var usualHeaders = wire.Headers{
	{Name: "host", Value: "orders-kn-channel.shop.svc.cluster.local"},
	{Name: "content-type", Value: "application/json"},
	{Name: "ce-specversion", Value: "1.0"},
	{Name: "ce-id", Value: "7f0c1b1e-6f0e-4a53-9d3c-2f6d0c5b8a11"},
	{Name: "ce-source", Value: "/shop/orders"},
	{Name: "ce-type", Value: "com.example.order.paid"},
	{Name: "ce-time", Value: "2026-01-31T08:00:00.123456789Z"},
}

func BenchmarkReadBinary(b *testing.B) {
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Read(usualHeaders, nil); err != nil {
			b.Fatal(err)
		}
	}
}
