format: 1
id: chapter-approved
name: Chapter Approved
credit: Games Workshop's clarifications of the Warhammer 40,000 main rules, version 2.0.
supplement: true
