declare module 'trie-prefix-tree' {
  export default function createTrie(words: string[]): {
    getSubAnagrams(letters: string): string[];
  };
}
