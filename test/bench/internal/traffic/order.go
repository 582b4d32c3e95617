package traffic

import (
	"bytes"
	"fmt"
	"strings"
)

const (
	// LastValue is the value of an order's last field, so a body that has it was not cut short.
	LastValue = "end-of-order"
	// firstSerial gives every serial the same number of digits, so that a sender can change it in place.
	firstSerial = 1_000_000_000

	orderHead = `{"serial":1000000000,"reference":"7f3c9a52-1b6e-4d08-9c41-e2a5b7d03f68","placed":"2026-03-14T09:26:53Z","currency":"EUR",` +
		`"total":1249.5,"paid":true,"coupon":null,"buyer":{"name":"Zoë Müller","email":"zoe@example.com","visits":17,` +
		`"address":{"street":"Hafenstraße 12","city":"Hamburg","zip":"20359","country":"DE"}},"items":[`
	orderItem = `{"sku":"SKU-%06d","title":"Oak shelf, %d\" wide","quantity":%d,"price":%d.99,"gift":%t,"tags":["home","wood"],"size":{"w":%d,"h":42.5}}`
	orderTail = `],"shipping":{"carrier":"DHL","express":false,"days":3},"kind":"kind-00","customer":"key-0000","note":"%s","last":"` + LastValue + `"}`
)

// Order is the JSON data of an event, with about 55 values to a KiB. The fields that filters and keys use come last.
type Order struct {
	// JSON changes with each call of Set.
	JSON                   []byte
	serial, kind, customer []byte
}

// NewOrder makes one of exactly size bytes, at least 512, between before and after.
func NewOrder(before string, size int, after string) *Order {
	body := []byte(orderHead)
	room := func() int { return size - len(body) - len(orderTail) + len("%s") }
	for i, comma := 0, ""; ; i, comma = i+1, "," {
		item := comma + fmt.Sprintf(orderItem, i*7919%1000000, 20+i%60, 1+i%5, 5+i*37%400, i%3 == 0, 30+i%90)
		if len(item) > room() {
			break
		}
		body = append(body, item...)
	}
	body = fmt.Appendf(body, orderTail, strings.Repeat("Ring twice. ", 20)[:room()])

	o := &Order{JSON: []byte(before + string(body) + after)}
	digitsAfter := func(text string, count int) []byte {
		return o.JSON[bytes.Index(o.JSON, []byte(text))+len(text):][:count]
	}
	o.serial, o.kind, o.customer = digitsAfter(`"serial":`, 10), digitsAfter(`"kind-`, 2), digitsAfter(`"key-`, 4)
	return o
}

// Set writes the fields serial, kind and customer.
func (o *Order) Set(id int64, kind, key int) {
	writeDigits(o.serial, firstSerial+id)
	writeDigits(o.kind, int64(kind))
	writeDigits(o.customer, int64(key))
}

func writeDigits(into []byte, n int64) {
	for i := len(into) - 1; i >= 0; i, n = i-1, n/10 {
		into[i] = byte('0' + n%10)
	}
}

// Kind is the value of the field kind in the events for one reader.
func Kind(reader int) string { return fmt.Sprintf("kind-%02d", reader) }

// IDOf finds an order's id in a body, where its serial may have become text, or JSON within JSON. It is negative if there is none.
func IDOf(body []byte) int64 {
	_, rest, _ := bytes.Cut(body, []byte("serial"))
	var serial int64
	for _, c := range bytes.TrimLeft(rest, `\": `) {
		if c < '0' || c > '9' {
			break
		}
		serial = 10*serial + int64(c-'0')
	}
	return serial - firstSerial
}
