import copy from 'copy-to-clipboard';
import { Check, Copy } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Button, type ButtonProps } from './button.tsx';
import { toast } from './toast.ts';

const CONFIRM_FOR = 2000;

interface CopyButtonProps extends ButtonProps {
  text: string;
  /** What the toast says afterwards. */
  done: string;
  failure?: string;
}

/** It works on plain http too, where browsers have no clipboard API. */
export function CopyButton({ text, done, failure = 'Failed to copy', children, ...look }: CopyButtonProps) {
  const [isCopied, setCopied] = useState(false);
  useEffect(() => {
    const timer = isCopied ? setTimeout(setCopied, CONFIRM_FOR, false) : undefined;
    return () => clearTimeout(timer);
  }, [isCopied]);

  async function copyText() {
    const isDone = await copy(text);
    setCopied(isDone);
    toast(
      isDone
        ? { title: 'Copied', description: done }
        : { title: 'Error', description: failure, variant: 'destructive' },
    );
  }

  return (
    <Button variant="secondary" size="sm" onClick={copyText} {...look}>
      {isCopied ? <Check /> : <Copy />} {children}
    </Button>
  );
}
