package envelope

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
)

// MaxDocument bounds what a compressed document may expand to.
const MaxDocument = 64 << 20

// gzipMagic cannot begin a JSON document.
var gzipMagic = []byte{0x1f, 0x8b}

// Compress returns a document as gzip, which Open and Decode take too.
func Compress(document []byte) []byte {
	compressed := bytes.NewBuffer(make([]byte, 0, len(document)/5*4))
	// Writing to memory does not fail. Huffman coding alone is quick, and is all that base64 needs.
	writer, _ := gzip.NewWriterLevel(compressed, gzip.HuffmanOnly)
	_, _ = writer.Write(document)
	_ = writer.Close()
	return compressed.Bytes()
}

// expand decompresses a gzip document, and returns any other as it is.
func expand(document []byte) ([]byte, error) {
	if !bytes.HasPrefix(document, gzipMagic) {
		return document, nil
	}
	reader, err := gzip.NewReader(bytes.NewReader(document))
	if err != nil {
		return nil, err
	}
	// A gzip file ends with its content's size.
	size := binary.LittleEndian.Uint32(document[len(document)-4:])
	if size > MaxDocument {
		return nil, fmt.Errorf("it expands to more than %d MiB", MaxDocument>>20)
	}
	expanded := make([]byte, size)
	if _, err := io.ReadFull(reader, expanded); err != nil {
		return nil, err
	}
	if n, err := reader.Read(make([]byte, 1)); n > 0 || !errors.Is(err, io.EOF) {
		return nil, gzip.ErrChecksum
	}
	return expanded, nil
}
