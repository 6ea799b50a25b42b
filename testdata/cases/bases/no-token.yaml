# Over refused: no credential was sent.
asked: {credentials: null}
token: null
