package streets

import (
	"errors"

	"google.golang.org/protobuf/encoding/protowire"
)

// A field is part of a protocol buffer: a number, or some bytes. The extract has no other kind.
type field struct {
	number  protowire.Number
	isBytes bool
	value   uint64
	bytes   []byte
}

// eachField reports whether a message is well formed, and every field of it is sound.
func eachField(message []byte, isSound func(field) bool) bool {
	for len(message) > 0 {
		number, kind, n := protowire.ConsumeTag(message)
		if n < 0 || kind != protowire.VarintType && kind != protowire.BytesType {
			return false
		}
		f, size := field{number: number, isBytes: kind == protowire.BytesType}, 0
		if f.isBytes {
			f.bytes, size = protowire.ConsumeBytes(message[n:])
		} else {
			f.value, size = protowire.ConsumeVarint(message[n:])
		}
		if size < 0 || !isSound(f) {
			return false
		}
		message = message[n+size:]
	}
	return true
}

// eachNumber is eachField for a packed list.
func eachNumber(list []byte, isSound func(uint64) bool) bool {
	for len(list) > 0 {
		value, size := protowire.ConsumeVarint(list)
		if size < 0 || !isSound(value) {
			return false
		}
		list = list[size:]
	}
	return true
}

// A stringTable is how many strings a block has, which its tags name by index.
type stringTable uint64

func (t stringTable) has(index uint64) bool { return index < uint64(t) }

// vetBlock checks all that package osmpbf trusts, and counts the ways. The numbers
// are those of the fields in osmformat.proto.
func vetBlock(block []byte) (ways int, err error) {
	var table stringTable
	isSound := eachField(block, func(f field) bool {
		if f.number == 1 {
			table = 0
			return f.isBytes && eachField(f.bytes, func(s field) bool { table++; return s.number == 1 && s.isBytes })
		}
		return f.isBytes == (f.number == 2)
	}) && eachField(block, func(group field) bool {
		return group.number != 2 || eachField(group.bytes, func(f field) bool {
			switch f.number {
			case 1:
				err = errors.New("the extract's nodes are not in the usual dense form; " + rewrite)
				return false
			case 2:
				return f.isBytes && table.vetNodes(f.bytes)
			case 3:
				ways++
				return f.isBytes && table.vetWay(f.bytes)
			}
			ways = 0 // relations follow the last way
			return true
		})
	})
	if !isSound && err == nil {
		err = errDamaged
	}
	return ways, err
}

func (t stringTable) vetNodes(nodes []byte) bool {
	return eachField(nodes, func(f field) bool {
		switch f.number {
		case 5:
			return f.isBytes && eachField(f.bytes, func(info field) bool {
				var user int64
				return info.isBytes && (info.number != 5 || eachNumber(info.bytes, func(step uint64) bool {
					user += protowire.DecodeZigZag(step)
					return t.has(uint64(user))
				}))
			})
		case 10:
			return f.isBytes && eachNumber(f.bytes, func(index uint64) bool { return index == 0 || t.has(index) })
		}
		return f.isBytes
	})
}

func (t stringTable) vetWay(way []byte) bool {
	length := -1
	return eachField(way, func(f field) bool {
		switch f.number {
		case 2, 3:
			return f.isBytes && eachNumber(f.bytes, t.has)
		case 4:
			return f.isBytes && eachField(f.bytes, func(info field) bool { return !info.isBytes && (info.number != 5 || t.has(info.value)) })
		case 8, 9, 10: // the ids and positions of its nodes
			earlier := length
			length = 0
			return f.isBytes && eachNumber(f.bytes, func(uint64) bool { length++; return true }) && (earlier < 0 || earlier == length)
		}
		return !f.isBytes
	})
}
