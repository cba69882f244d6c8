format: 1
id: epic
name: Epic special rules
credit: A summary of special rules for Games Workshop's Epic. Its text names no author.
supplement: true
